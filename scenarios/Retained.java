// An object's retained size is what would be freed if it were dropped.
//
// A playlist is a few bytes, but it alone holds its songs. The song that both
// playlists share belongs to neither: it stays until the second one goes. Compare
// the tree, which is drawn before the first is dropped, with what each drop frees.
//
//JAVA 8
//JAVA_OPTIONS -Xms32m -Xmx32m -XX:+UseSerialGC -XX:MarkSweepDeadRatio=0
//HEAPTEST --retained --at 49

public class Retained {
    static final int MB = 1024 * 1024;

    static class Song {
        final byte[] audio;

        Song(int megabytes) {
            audio = new byte[megabytes * MB];
        }
    }

    static class Playlist {
        final Song[] songs;

        Playlist(Song... songs) {
            this.songs = songs;
        }
    }

    static Playlist morning;
    static Playlist evening;

    static void fill() {
        Song shared = new Song(4);
        morning = new Playlist(new Song(1), new Song(1), shared);
        evening = new Playlist(new Song(3), shared);
    }

    static long liveMegabytes() {
        System.gc();
        Runtime runtime = Runtime.getRuntime();
        return (runtime.totalMemory() - runtime.freeMemory()) / MB;
    }

    public static void main(String[] args) {
        fill();
        long both = liveMegabytes();

        morning = null;
        long one = liveMegabytes();
        evening = null;
        long none = liveMegabytes();

        System.out.println("Dropping the morning playlist frees " + (both - one) + " MB");
        System.out.println("Dropping the evening playlist then frees " + (one - none) + " MB, with the shared song");
    }
}
