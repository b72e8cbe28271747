package regex

import "strings"

// graphemeSource is the extended grapheme cluster of Unicode's annex 29, but that any marks may lie between joined pictures, as in the JDK.
// Each <name> stands for a class of graphemeClasses.
const graphemeSource = `(?>\r\n|<control>|(?:<picture>(?:` + following + `*\u200d<picture>)*|` +
	`<prepend>*(?:<L>*(?:<V>+|<LV><V>*|<syllable>)<T>*|<L>+|<T>+|<flag><flag><conjunct>|[^<control>]))` + following + `*)`

const (
	following      = `[<extend>\u200c\u200d\u0e33\u0eb3[\p{Mc}&&[^<spacing>]]]`
	conjunctSource = `|<consonant>(?:[<extend>\u200d]*<linker>[<extend>\u200d]*<consonant>)+`
	prepended      = `\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\x{110bd}\x{110cd}`
)

var graphemeClasses = []string{
	"<control>", `[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}&&[^\u200c\u200d\x{e0020}-\x{e007f}` + prepended + `]]`,
	"<prepend>", `[\u0d4e` + prepended + `]`,
	"<extend>", `[\p{Mn}\p{Me}\p{Other_Grapheme_Extend}\p{IsEmoji_Modifier}]`,
	"<spacing>", `\u102b\u102c\u1038\u1062-\u1064\u1067-\u106d\u1083\u1087-\u108c\u108f\u109a-\u109c\u1a61\u1a63\u1a64\uaa7b\uaa7d`,
	"<picture>", `\p{IsExtended_Pictographic}`,
	"<flag>", `\p{Regional_Indicator}`,
	"<L>", `[\u1100-\u115f\ua960-\ua97c]`,
	"<V>", `[\u1160-\u11a7\ud7b0-\ud7c6]`,
	"<T>", `[\u11a8-\u11ff\ud7cb-\ud7fb]`,
	"<syllable>", `[\uac00-\ud7a3]`,
	"<linker>", `[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]`,
	"<consonant>", `[\p{Lo}&&[\u0915-\u0939\u0958-\u095f\u0978-\u097f\u0995-\u09b9\u09dc-\u09df\u09f0\u09f1\u0a95-\u0ab9\u0af9` +
		`\u0b15-\u0b39\u0b5c-\u0b5f\u0b71\u0c15-\u0c39\u0c58-\u0c5a\u0d15-\u0d3a]]`,
}

// grapheme is the tree of \X.
func grapheme(flags Flags) *node {
	conjunct := ""
	if flags&Unicode16 != 0 {
		conjunct = conjunctSource
	}
	open := []rune{} // the Hangul syllables without a final consonant
	for syllable := '\uac00'; syllable <= '\ud7a3'; syllable += 28 {
		open = append(open, syllable)
	}
	source := strings.NewReplacer("<conjunct>", conjunct, "<LV>", "["+string(open)+"]").Replace(graphemeSource)
	p := &parser{source: []rune(strings.NewReplacer(graphemeClasses...).Replace(source)), flags: EmojiProperties, names: []string{""}}
	return p.pattern()
}
