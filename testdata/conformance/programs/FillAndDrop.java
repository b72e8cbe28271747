import java.util.ArrayList;
import java.util.List;

/** Fills a list and drops it, again and again. Arguments: waves, blocks in a wave, KB in a block. */
public class FillAndDrop {
    public static void main(String[] args) {
        int waves = Integer.parseInt(args[0]);
        int blocks = Integer.parseInt(args[1]);
        int size = Integer.parseInt(args[2]) << 10;
        List<byte[]> list = new ArrayList<>();
        for (int wave = 0; wave < waves; wave++) {
            list.clear();
            for (int i = 0; i < blocks; i++) {
                list.add(new byte[size]);
            }
        }
        System.out.println("last wave " + list.size());
    }
}
