public class Builders {
    public static void main(String[] args) {
        StringBuilder b = new StringBuilder();
        for (int i = 0; i < 40; i += 7) System.out.print(b.append(i).append("-----").capacity() + " ");
        b.setLength(10);
        b.insert(0, 1.5).reverse().deleteCharAt(0).replace(1, 3, "内").setCharAt(0, '#');
        System.out.println(b + " " + b.length() + " " + b.indexOf("5"));
        StringBuffer buffer = new StringBuffer("x").append(true).append(new char[] {'y'}).append((Object) null);
        System.out.println(buffer.delete(1, 3));
    }
}
