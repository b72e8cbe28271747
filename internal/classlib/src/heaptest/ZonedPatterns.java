package heaptest;

import java.time.ZoneId;
import java.time.ZoneOffset;

/** Date patterns in any zone. It writes the letters that name a zone, and leaves the stretches between them to Dates. */
public final class ZonedPatterns {
    private ZonedPatterns() {}

    public static String format(String pattern, long second, int nano, boolean modern, ZoneId zone) {
        StringBuilder out = new StringBuilder();
        int ahead = zone.aheadAt(second), written = 0;
        boolean quoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char letter = pattern.charAt(at);
            quoted ^= letter == '\'';
            if (quoted || at < written || (modern ? "zZXxV" : "zZX").indexOf(letter) < 0) continue;
            out.append(Dates.format(pattern.substring(written, at), second + ahead, nano, modern));
            for (written = at; written < pattern.length() && pattern.charAt(written) == letter; ) written++;
            out.append(letter == 'V' ? zone.getId() : letter == 'z' ? name(zone, second, written - at) : offset(letter, written - at, ahead, modern));
        }
        return out.append(Dates.format(pattern.substring(written), second + ahead, nano, modern)).toString();
    }

    private static String name(ZoneId zone, long second, int count) {
        String name = zone.nameAt(second);
        if (name.equals("UTC")) return Dates.format("z".repeat(count), 0);
        if (count > 3) VM.notSimulated("the full name of the time zone " + zone);
        return name;
    }

    private static String offset(char letter, int count, int ahead, boolean modern) {
        String full = ahead == 0 ? "+00:00" : ZoneOffset.ofTotalSeconds(ahead).getId();
        if (letter == 'Z' && modern && count == 4) return ahead == 0 ? "GMT" : "GMT" + full;
        if (letter == 'Z' && (!modern || count < 4)) return full.replace(":", "");
        if (ahead == 0 && letter != 'x') return "Z";
        if (count == 1 && (!modern || ahead % 3600 == 0)) return full.substring(0, 3);
        return count == 3 || count == 5 ? full : full.replace(":", "");
    }
}
