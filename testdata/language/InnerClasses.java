public class InnerClasses {
    private int count = 1;
    String name = "outer";

    class Inner {
        String name = "inner";

        class Innermost {
            String all() { return name + " " + Inner.this.name + " " + InnerClasses.this.name + " " + count++; }
        }

        Inner() { this(count); }
        Inner(int n) { count += n; }
    }

    class Sibling extends Inner {
        Sibling() { super(10); }
    }

    static class Outsider extends InnerClasses.Inner {
        Outsider(InnerClasses outer) { outer.super(100); }
    }

    public static void main(String[] args) {
        InnerClasses outer = new InnerClasses();
        System.out.println(outer.new Inner().new Innermost().all());
        System.out.println(outer.new Sibling().new Innermost().all());
        System.out.println(new Outsider(outer).new Innermost().all());
        Inner anonymous = outer.new Inner(1000) {
            { name = "anonymous " + args.length; }
        };
        System.out.println(anonymous.new Innermost().all() + " " + anonymous.getClass().getName() + " " + Inner.Innermost.class.getName());
    }
}
