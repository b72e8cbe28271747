public class Literals {
    public static void main(String[] args) {
        System.out.println("tab\t|\\|\"|\'|\101|\0601|\u00e9|\s|" + '\'' + (int) '\177' + "内存".length() + "😀".length());
        String block = """
            first
              indented \
            joined\tand "quoted"   

            last\s
            """;
        System.out.print(block);
        System.out.println("""
                a
               b""" + "|");
        int größe = 1_000, \u0061b = 2;
        System.out.println(größe + ab + 'a' + "" + 'a' + (char) ('a' + 1) + 1.0f + 2L + null + true);
    }
}
