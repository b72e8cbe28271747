import java.util.*;
import java.util.stream.Collectors;

/** Draws songs, and keeps the best rated of each draw as a playlist. */
public class Mixtapes {
    static class Song {
        final int rating;
        final short[] preview;

        Song(Random random) {
            rating = random.nextInt(1000);
            preview = new short[400 + random.nextInt(400)];
        }
    }

    public static void main(String[] args) {
        Random random = new Random(5);
        List<List<Song>> playlists = new ArrayList<>();
        for (int draw = 0; draw < 200; draw++) {
            List<Song> songs = new ArrayList<>();
            for (int i = 0; i < 500; i++) songs.add(new Song(random));
            playlists.add(songs.stream().filter(song -> song.rating >= 920).collect(Collectors.toList()));
        }
        System.out.println("playlists " + playlists.size());
    }
}
