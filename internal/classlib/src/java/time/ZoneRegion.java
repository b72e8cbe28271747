package java.time;

import java.time.zone.ZoneRules;
import java.util.HashMap;
import java.util.Map;

final class ZoneRegion extends ZoneId {
    private static Map<String, ZoneRules> loaded;

    private final String id;
    private final ZoneRules rules;

    ZoneRegion(String id, ZoneRules rules) {
        this.id = id;
        this.rules = rules;
    }

    static synchronized ZoneRegion named(String id) {
        heaptest.SystemZone.load();
        if (loaded == null) loaded = new HashMap<>();
        ZoneRules rules = loaded.containsKey(id) ? loaded.get(id) : ZoneRules.named(id);
        if (rules == null && !id.matches("[A-Za-z][-+~/.\\w]+")) throw new DateTimeException("Invalid ID for region-based ZoneId, invalid format: " + id);
        if (rules == null) throw new java.time.zone.ZoneRulesException("Unknown time-zone ID: " + id);
        loaded.put(id, rules);
        return new ZoneRegion(id, rules);
    }

    public String getId() { return id; }
    public ZoneRules getRules() { return rules; }
}
