public class Cloning implements Cloneable {
    int number = 1;
    int[] shared = {1};

    static class Refuses {
        Object copy() throws CloneNotSupportedException { return super.clone(); }
    }

    @Override
    public Cloning clone() throws CloneNotSupportedException { return (Cloning) super.clone(); }

    public static void main(String[] args) throws Exception {
        Cloning a = new Cloning(), b = a.clone();
        b.number++;
        b.shared[0]++;
        System.out.println(a.number + " " + b.number + " " + a.shared[0]);
        try {
            new Refuses().copy();
        } catch (CloneNotSupportedException e) {
            System.out.println(e);
        }
    }
}
