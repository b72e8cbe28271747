package jdk

import (
	"cmp"
	"strings"
	"sync"
)

// zoneRules are the latest JDK's: an update of any release brings the same.
var zoneRules = sync.OnceValue(func() string { return dataFile("25", "zones.txt") })

// localesOf reads a JDK's words and formats. Those before 8, which cannot be asked, have its.
func localesOf(p *Profile) func() string {
	return sync.OnceValue(func() string { return cmp.Or(p.inheritedFile("locales.txt"), dataFile("8", "locales.txt")) })
}

// Regional looks up what the JDK knows of a locale, a currency or a time zone, by a key of locales.txt or zones.txt.
func (p *Profile) Regional(key string) (value string, found bool) {
	table := p.data.locales
	if strings.HasPrefix(key, "rules:") {
		table = zoneRules
	}
	if strings.ContainsAny(key, " \t\n") {
		return "", false
	}
	_, rest, found := strings.Cut(table(), " "+key+" ")
	_, rest, _ = strings.Cut(rest, "\t")
	value, _, _ = strings.Cut(rest, "\n")
	return value, found
}
