import java.util.*;

/** Cuts reads out of a genome, and counts their prefixes batch by batch. */
public class Genomes {
    public static void main(String[] args) {
        Random random = new Random(23);
        char[] bases = new char[300000];
        for (int i = 0; i < bases.length; i++) bases[i] = "acgt".charAt(random.nextInt(4));
        String genome = new String(bases);
        Map<String, Integer> prefixes = new HashMap<>();
        for (int batch = 0; batch < 40; batch++) {
            List<String> reads = new ArrayList<>();
            for (int i = 0; i < 6000; i++) {
                int from = random.nextInt(bases.length - 500);
                reads.add(genome.substring(from, from + 200 + random.nextInt(300)));
            }
            for (String read : reads) prefixes.merge(read.substring(0, 8), 1, Integer::sum);
        }
        System.out.println("found " + prefixes.size() + " prefixes");
    }
}
