public class Numbers {
    public static void main(String[] args) {
        System.out.println(Integer.parseInt("-12") + Long.parseLong("7") + Double.parseDouble("1e2") + " " + Integer.toBinaryString(10) + Long.toHexString(-1) + Integer.bitCount(255));
        System.out.println(Math.round(-2.5) + " " + Math.floorMod(-7, 3) + " " + Math.pow(2, 10) + " " + Math.sqrt(2) + " " + Math.abs(Integer.MIN_VALUE) + " " + Math.ceil(-0.5));
        System.out.println(Double.MIN_VALUE + " " + Float.MAX_VALUE + " " + 1e7 + " " + 0.001 + " " + Double.compare(0.0, -0.0) + " " + Character.getNumericValue('7'));
        for (Runnable r : new Runnable[] {() -> Integer.parseInt("1x"), () -> Math.addExact(Integer.MAX_VALUE, 1)}) {
            try {
                r.run();
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
