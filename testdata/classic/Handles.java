// Small objects run out of handles while the object space still has room.
public class Handles {
    Handles next;

    public static void main(String[] args) {
        Handles list = null;
        int count = 0;
        try {
            for (; ; count++) {
                Handles node = new Handles();
                node.next = list;
                list = node;
            }
        } catch (OutOfMemoryError e) {
            list = null;
            System.out.println(e + " after about " + count / 1000 + " thousand objects");
        }
    }
}
