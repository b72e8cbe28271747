package java.net;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Only a text and its parts: it opens nothing. */
public final class URL implements java.io.Serializable {
    private static final Pattern PARTS = Pattern.compile("(?s)([A-Za-z][-+.A-Za-z\\d]*):(?://((?:([^/?#@]*)@)?(\\[[^/?#]*\\]|[^/?#:]*)(?::([^/?#]*))?))?([^?#]*)(?:\\?([^#]*))?(?:#(.*))?");

    private final String protocol, authority, userInfo, host, path, query, ref;
    private final int port;

    public URL(String text) throws MalformedURLException {
        Matcher parts = PARTS.matcher(text.trim());
        if (!parts.matches()) throw new MalformedURLException("no protocol: " + text);
        protocol = parts.group(1).toLowerCase();
        switch (protocol) {
            case "http", "https", "ftp", "file" -> {}
            case "jar", "jrt", "jmod", "mailto", "url" -> heaptest.VM.notSimulated("a URL of the protocol " + protocol);
            default -> throw new MalformedURLException("unknown protocol: " + protocol);
        }
        authority = parts.group(2);
        userInfo = parts.group(3);
        host = authority == null ? "" : parts.group(4);
        try {
            port = parts.group(5) == null || parts.group(5).isEmpty() ? -1 : Integer.parseInt(parts.group(5), 0, parts.group(5).length(), 10);
        } catch (NumberFormatException e) {
            throw (MalformedURLException) new MalformedURLException(e.getMessage()).initCause(e);
        }
        path = parts.group(6);
        query = parts.group(7);
        ref = parts.group(8);
    }

    public String getProtocol() { return protocol; }
    public String getAuthority() { return authority; }
    public String getUserInfo() { return userInfo; }
    public String getHost() { return host; }
    public int getPort() { return port; }
    public String getPath() { return path; }
    public String getQuery() { return query; }
    public String getRef() { return ref; }
    public String getFile() { return query == null ? path : path + "?" + query; }
    public URI toURI() throws URISyntaxException { return new URI(toString()); }
    public String toExternalForm() { return toString(); }
    public String toString() { return URI.join(protocol, "".equals(authority) ? null : authority, path, query, ref); }

    public int getDefaultPort() {
        return switch (protocol) {
            case "http" -> 80;
            case "https" -> 443;
            case "ftp" -> 21;
            default -> -1;
        };
    }

    public boolean equals(Object other) { throw heaptest.VM.notSimulated("comparing URLs, which looks up their hosts"); }
    public int hashCode() { throw heaptest.VM.notSimulated("the hash code of a URL, which looks up its host"); }
}
