// A full collection slides live objects together to close the holes.
//
// The program fills the old generation with blocks and drops every other one. Half
// of it is then free, but in holes of 1 MB. Compaction joins the holes, so a block
// of 6 MB fits.
//
//JAVA 8
//JAVA_OPTIONS -Xms19m -Xmx19m -Xmn1m -XX:+UseSerialGC -XX:+PrintGCDetails

public class Compaction {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        byte[][] blocks = new byte[16][];
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = new byte[MB];
        }
        System.gc();
        System.out.println("16 blocks of 1 MB fill the old generation");

        for (int i = 0; i < blocks.length; i += 2) {
            blocks[i] = null;
        }
        System.out.println("Every other block is dropped; now one of 6 MB is needed");
        blocks[0] = new byte[6 * MB];
        System.out.println("It fits");
    }
}
