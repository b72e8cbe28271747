package jdk

import "strings"

// The plain words and numbers that are in the string table when main starts, each between
// spaces. They were found by interning, on each JDK, every word in its own class
// files. Under G1, JDK 17 also maps an archive of strings, of which these are the
// everyday words. The numbers were found by interning 0 to 1099.
const (
	internedByAll = " Finalizer GB US authority boolean buf byte char country de double en extensions file float fr hashcode host int " +
		"it ja jar ko language main name null openjdk permissions perms port protocol ref scl script security segments " +
		"system th tr true value variant void zh "
	codePages   = " 437 646 737 775 813 819 850 852 855 857 858 862 866 874 912 914 915 920 923"
	internedBy7 = codePages + " ASCII addend annotations ascii bits count csascii csisolatingreek cyrillic default domain gopher greek hash he " +
		"head id initted key long marklimit markpos mask multiplier next pos prev read seed shared short state tail " +
		"thread unicode unicodebig unicodelittle unsafe us values write yi zip "
	internedBy8 = codePages + " ASCII Linux ascii az bits charset count csascii csisolatingreek cyrillic debug default domain false form fs glob " +
		"greek he id initted long lt marklimit markpos nio path pos read regex separator shared short status table type " +
		"unicode unicodebig unicodelittle unsafe us values yi zip "
	internedBy17 = " 0 1 6 17 30 127 255 app az cleanable delimiter false form group handler jrt lt parent path platform prefix sig sjis suffix "
	archivedBy17 = codePages + " 2 3 4 5 7 8 9 10 11 12 32 64 913 916 1089" +
		" abstract accept access account action address all allow april arg assert august base basic block box break bytes " +
		"case cast catch class clear clock clone close collect compare config connect const continue control convert " +
		"count currency date day days debug december default delegate delete direct do domain dummy else end entry enum " +
		"equals execute extends failure family february field final finally for fraction friday get global goto hard head " +
		"help holder hostname hour hours id identity if ignore implements import in instance instanceof integer interface " +
		"invoke january java july june length lib listen literal locale localhost lock loop make manager march may minute " +
		"minutes mode module monday month native net new next no november obj october offset owner package pattern " +
		"pending percent position private properties protected provider proxy public query read record release remove " +
		"resolve return right saturday scale second seconds seed september set shared short sign size source stack start " +
		"state static status stderr stdout string style sum sun sunday super switch synchronized tail target text this " +
		"throw throws thursday time tmp transient try tuesday unit unix url user values verbose vm volatile wednesday " +
		"while write year yes zero zip zone "
)

// InternedAtStart reports whether the JVM has interned a string before main.
func (c *Config) InternedAtStart(text string) bool {
	if c.Version < V7 || text == "" || text[0] < 'A' && len(text) > len("1099") || strings.Contains(text, " ") {
		return false
	}
	word := " " + text + " "
	return strings.Contains(internedByAll, word) ||
		strings.Contains(forVersion(c, internedBy7, internedBy8, internedBy17), word) ||
		c.Version == V17 && c.Collector == G1 && strings.Contains(archivedBy17, word)
}
