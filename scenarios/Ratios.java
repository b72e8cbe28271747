// NewRatio and SurvivorRatio divide the heap into its spaces.
//
// NewRatio=3 makes the old generation three times the young one: 24 MB and 8 MB.
// SurvivorRatio=6 makes eden six times one survivor space: 6 MB, 1 MB and 1 MB.
// One survivor space is always empty, so the total is 1 MB short of the heap.
// Try other ratios, and see how often eden fills.
//
//JAVA 8
//JAVA_OPTIONS -Xms32m -Xmx32m -XX:+UseSerialGC -XX:NewRatio=3 -XX:SurvivorRatio=6 -XX:+PrintGCDetails

public class Ratios {
    static byte[] latest;

    public static void main(String[] args) {
        System.out.println("Total memory: " + Runtime.getRuntime().totalMemory() / 1024 + "K");
        for (int i = 0; i < 200; i++) {
            latest = new byte[100 * 1024];
        }
        System.out.println("Allocated 20000K of garbage");
    }
}
