import java.io.*;
import java.util.*;

public class SavedGame {
    enum Item { SWORD, SHIELD, POTION }

    static class Player implements Serializable {
        @Serial private static final long serialVersionUID = 1L;
        String name;
        int level;
        transient String password;
        List<Item> bag = new ArrayList<>();
        Map<String, Integer> scores = new HashMap<>();

        @Override public String toString() { return "Player{" + name + ", " + level + ", " + password + ", " + bag + ", " + scores + "}"; }
    }

    public static void main(String[] args) {
        Player player = new Player();
        player.name = "Mira";
        player.level = 7;
        player.password = "hunter2";
        Collections.addAll(player.bag, Item.SWORD, Item.POTION);
        player.scores.put("cave", 120);
        player.scores.put("tower", 340);
        File file = new File(System.getProperty("java.io.tmpdir"), "saved-game.ser");
        try (ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(file)))) {
            out.writeObject(player);
        } catch (IOException e) {
            e.printStackTrace();
        }
        System.out.println("Saved " + file.length() + " bytes to " + file.getName());
        for (int attempt = 0; attempt < 2; attempt++) {
            try (ObjectInputStream in = new ObjectInputStream(new FileInputStream(file))) {
                System.out.println(in.readObject());
            } catch (IOException | ClassNotFoundException e) {
                System.out.println("Could not load: " + e.getMessage());
            } finally {
                System.out.println("Deleted: " + file.delete());
            }
        }
    }
}
