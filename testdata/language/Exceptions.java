import java.io.IOException;

public class Exceptions {
    static class Custom extends Exception {
        final int code;
        Custom(int code, Throwable cause) { super("code " + code, cause); this.code = code; }
    }

    static void fail(int how) throws IOException, Custom {
        try {
            if (how == 0) throw new IOException("io");
            if (how == 1) throw new Custom(7, new Error("root"));
            if (how == 2) System.out.println((String) (Object) how);
            throw new UnsupportedOperationException();
        } catch (final Exception rethrown) {
            throw rethrown;
        }
    }

    public static void main(String[] args) {
        for (int how = 0; how < 4; how++) {
            try {
                fail(how);
            } catch (IOException | UnsupportedOperationException e) {
                System.out.println("either " + e);
            } catch (Custom e) {
                System.out.println(e + " " + e.code + " " + e.getCause());
            } catch (RuntimeException e) {
                System.out.println(e.getClass());
            }
        }
    }
}
