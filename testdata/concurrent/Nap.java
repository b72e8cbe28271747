/** Does nothing for long enough that CMS looks once at whether a cycle is due. */
public class Nap {
    public static void main(String[] args) throws InterruptedException {
        Thread.sleep(2500);
    }
}
