import java.nio.charset.StandardCharsets;
import java.security.*;
import java.util.*;
import java.util.function.Predicate;
import java.util.zip.CRC32;

public class PasswordVault {
    static String hash(String password, byte[] salt) throws NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        digest.update(salt);
        return Base64.getEncoder().encodeToString(digest.digest(password.getBytes(StandardCharsets.UTF_8)));
    }

    public static void main(String[] args) throws Exception {
        Map<String, Predicate<String>> rules = new LinkedHashMap<>();
        rules.put("length", p -> p.length() >= 10);
        rules.put("digit", p -> p.chars().anyMatch(Character::isDigit));
        rules.put("symbol", java.util.regex.Pattern.compile("\\p{Punct}").asPredicate());
        for (String password : List.of("secret", "correct horse 9!")) {
            System.out.println(password + " fails " + rules.entrySet().stream().filter(r -> r.getValue().negate().test(password)).map(Map.Entry::getKey).toList());
        }
        byte[] salt = new byte[16];
        new SecureRandom().nextBytes(salt);
        System.out.println(hash("a", salt).equals(hash("a", salt)) + " " + hash("a", HexFormat.of().parseHex("00ff10")));
        CRC32 crc = new CRC32();
        crc.update("vault".getBytes());
        System.out.printf("%08X %s%n", crc.getValue(), UUID.nameUUIDFromBytes("vault".getBytes()));
        System.out.println(String.format("%032x", new java.math.BigInteger(1, MessageDigest.getInstance("MD5").digest("vault".getBytes()))));
    }
}
