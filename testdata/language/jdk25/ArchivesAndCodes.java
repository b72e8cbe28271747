import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.security.*;
import java.util.*;
import java.util.zip.*;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

public class ArchivesAndCodes {
    interface Trial {
        Object run() throws Throwable;
    }

    static void show(Trial... trials) {
        for (Trial trial : trials) {
            try {
                System.out.println(Arrays.deepToString(new Object[] {trial.run()}));
            } catch (Throwable e) {
                System.out.println(e);
            }
        }
    }

    static final byte[] TEXT = "a line of text\n".repeat(40).getBytes();

    static void archives() throws IOException {
        Path file = Files.createTempFile("archive", ".zip");
        CheckedOutputStream summed = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32());
        summed.write(TEXT);
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
            show(() -> { out.write(1); return 0; });
            out.putNextEntry(new ZipEntry("dir/"));
            out.putNextEntry(new ZipEntry("dir/café.txt"));
            out.write(TEXT);
            ZipEntry stored = new ZipEntry("stored");
            stored.setMethod(ZipEntry.STORED);
            stored.setSize(TEXT.length);
            stored.setCrc(summed.getChecksum().getValue());
            out.putNextEntry(stored);
            out.write(TEXT);
            show(() -> { out.putNextEntry(new ZipEntry("stored")); return 0; });
        }
        System.out.println(Files.size(file) + " " + Files.probeContentType(file) + " " + Path.of(file.toUri()).equals(file));
        try (ZipInputStream in = new ZipInputStream(Files.newInputStream(file))) {
            for (ZipEntry entry; (entry = in.getNextEntry()) != null; ) {
                System.out.println(entry + " " + entry.getSize() + " " + in.readAllBytes().length + " " + entry.getSize() + " " + entry.getCompressedSize() + " " + entry.getCrc());
            }
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                System.out.println(entry.isDirectory() + " " + entry.getCompressedSize() + " " + Arrays.equals(TEXT, zip.getInputStream(entry).readAllBytes()));
            }
            System.out.println(zip.getEntry("dir") + " " + zip.getEntry("none"));
        }
        Files.writeString(file, "a genuine \ufffd");
        InputStream closed = Files.newInputStream(file);
        closed.close();
        show(() -> new ZipFile(file.toFile()), () -> Files.readAllLines(file), closed::read, () -> Files.newInputStream(file, StandardOpenOption.WRITE));
        Files.delete(file);
    }

    public static void main(String[] args) throws Exception {
        archives();
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        for (int i = 0; i < 2; i++) {
            try (GZIPOutputStream out = new GZIPOutputStream(members)) {
                out.write(TEXT);
            }
        }
        members.write(7);
        CheckedInputStream checked = new CheckedInputStream(new GZIPInputStream(new ByteArrayInputStream(members.toByteArray())), new CRC32C());
        DigestInputStream digested = new DigestInputStream(checked, MessageDigest.getInstance("MD5"));
        System.out.println(digested.readAllBytes().length + " " + checked.getChecksum().getValue() + " " + HexFormat.of().formatHex(digested.getMessageDigest().digest()));
        for (String name : List.of("HmacMD5", "HmacSHA1", "HmacSHA256", "HmacSHA384", "HmacSHA512")) {
            Mac mac = Mac.getInstance(name);
            show(mac::doFinal);
            for (byte[] key : List.of("key".getBytes(), TEXT)) {
                mac.init(new SecretKeySpec(key, name));
                System.out.println(HexFormat.of().formatHex(mac.doFinal(TEXT)) + " " + mac.doFinal()[0]);
            }
        }
        for (String text : List.of("HTTPS://me@example.com:8080/a b?q=1#top", "http://example.com", "file:///tmp/x", "htp://x", "example.com/a", "http://example.com:port/")) {
            show(() -> {
                URL url = new URL(text);
                return Arrays.asList(url, url.getProtocol(), url.getAuthority(), url.getUserInfo(), url.getHost(), url.getPort(), url.getDefaultPort(), url.getFile(), url.getRef());
            });
        }
        show(() -> URI.create("/a").toURL(), () -> new PropertyResourceBundle(new StringReader("a=b\nc:d")).keySet());
    }
}
