// Objects move between the survivor spaces until they are promoted.
//
// Each young collection copies the survivors to the other survivor space, and adds
// one to their age. The 500K that this program keeps goes from age 1 to age 8
// with the JDK's own objects. At the ninth collection they have reached the
// threshold, and move to the old generation. Try -XX:TargetSurvivorRatio=20.
//
//JAVA 8
//JAVA_OPTIONS -Xms40m -Xmx40m -Xmn20m -XX:+UseSerialGC -XX:MaxTenuringThreshold=8
//JAVA_OPTIONS -XX:+PrintGCDetails -XX:+PrintTenuringDistribution

public class Ageing {
    static byte[] kept;
    static byte[] garbage;

    public static void main(String[] args) {
        kept = new byte[500 * 1024];
        for (int megabyte = 0; megabyte < 155; megabyte++) {
            garbage = new byte[1024 * 1024];
            garbage = null;
        }
    }
}
