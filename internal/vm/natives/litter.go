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
	replace      int64 // String.replace of a text, which is a regular expression before JDK 17
	stringObject int64 // a String that + makes of a float or a double
	write        int64 // each 8192 characters, or fewer, that go to a standard stream

	format          int64 // a call of format or printf
	formatText      int64 // each run of fixed text in it
	formatSpec      int64 // each specifier
	formatWidth     int64 // each specifier that is more than a letter
	formatInteger   int64 // each %d
	formatFloat     int64 // each %f, %e or %g
	formatGrouping  int64 // each comma flag
	formatFirstSign int64 // the locale's symbols, for the first number
}

func litterOf(version jdk.Version) litter {
	if version >= jdk.V17 {
		return litter{
			parseFloat: 80, radixDigits: 56, stringObject: 24, write: 56,
			format: 112, formatText: 32, formatSpec: 40, formatWidth: 264,
			formatInteger: 104, formatFloat: 928, formatGrouping: 2352, formatFirstSign: 776,
		}
	}
	l := litter{
		parseFloat: 80, radixDigits: 88, replace: 576, write: 48,
		format: 400, formatText: 80, formatSpec: 184, formatWidth: 128,
		formatInteger: 200, formatFloat: 224, formatGrouping: 1032,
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
