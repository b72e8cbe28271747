/** Mixes blocks of sound into a track, and keeps a few finished tracks. */
public class Mixer {
    static final short[][] tracks = new short[6][];

    public static void main(String[] args) {
        for (int take = 0; take < 40; take++) {
            short[] track = new short[300_000];
            for (int at = 0; at < track.length; at += 4000) {
                float[] block = new float[8000];
                block[take] = at;
                track[at] = (short) block[take];
            }
            tracks[take % tracks.length] = track;
        }
        System.out.println("mixed 40 takes");
    }
}
