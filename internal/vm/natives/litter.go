package natives

import (
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
)

// litter is the bytes of small objects that a JDK's library makes and drops
// while it works, beside the objects that our library really allocates. They are
// readings of ThreadMXBean.getThreadAllocatedBytes under -Xint on JDKs 7u161,
// 8u472 and 17.0.15. The older JDKs cannot be measured, and borrow JDK 7's.
type litter struct {
	floatDigits  int64 // printing a float or a double
	parseFloat   int64
	radixDigits  int64 // Integer.toString with a radix
	search       int64 // String.replace of a text, which is a regular expression before JDK 17
	replace      int64 // more, if it finds the text
	stringObject int64 // a String that + makes of a float or a double
	write        int64 // each 8192 characters, or fewer, that go to a standard stream

	format         int64 // a call of String.format
	formatSymbols  int64 // the locale's, if it prints a number
	printf         int64 // a call of printf, which keeps its Formatter and symbols
	printfPiece    int64 // each piece of text that it writes
	formatText     int64 // each run of fixed text
	formatSpec     int64 // each specifier
	formatMatcher  int64 // reading specifiers that are more than a letter
	formatDetail   int64 // each of those
	formatInteger  int64 // each %d, %o or %x
	formatFloat    int64 // each %f, %e or %g
	formatGrouping int64 // each comma flag
}

func litterOf(version jdk.Version) litter {
	if version >= jdk.V17 {
		return litter{
			parseFloat: 56, radixDigits: 56, replace: 80, stringObject: 24, write: 56,
			format: 112, formatSymbols: 776, printf: 56, printfPiece: 40, formatText: 32, formatSpec: 40,
			formatMatcher: 200, formatDetail: 72, formatInteger: 104, formatFloat: 928, formatGrouping: 2312,
		}
	}
	l := litter{
		parseFloat: 56, radixDigits: 88, search: 576, replace: 288, write: 48,
		format: 400, printf: 288, formatText: 80, formatSpec: 184,
		formatDetail: 128, formatInteger: 200, formatFloat: 224, formatGrouping: 1032,
	}
	if version <= jdk.V7 {
		l.floatDigits, l.formatFloat = 96, 416
	}
	return l
}

// drop charges small garbage, in pieces that fill the heap about as finely as the real objects do.
func drop(t *vm.Thread, bytes int64) {
	const piece = 128
	for ; bytes > 0; bytes -= piece {
		t.Scratch(t.Config.Layout.Align(min(bytes, piece)))
	}
}
