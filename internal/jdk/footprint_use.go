package jdk

import "strings"

// FirstUse is what the JDK allocates for itself when a program first uses
// something, beyond what heaptest's own library allocates in doing the same.
//
// A key is the name of a library class that is being initialised, or one of
// "first line", "first lambda", "first decimal" (a double or float as text),
// "time zones", or "concat " and the letters of its operands' kinds. The keys
// "program class", "lambda", "concat site", "thread" and "line" are charged each time.
func (c *Config) FirstUse(key string) Cost {
	switch c.Version {
	case V122:
		return classicFirstUse(key)
	case V13:
		return clientFirstUse(key)
	}
	if kinds, ok := strings.CutPrefix(key, "concat "); ok && kinds != "site" {
		return concatCost(kinds)
	}
	if key == "lambdas of the library" && c.Version >= V17 {
		return Cost{Needs: "first lambda"}
	}
	needs, costs := measuredUse(key)
	column := forVersion(c, 0, 1, 2)
	if costs != (usage{}) && len(c.ArchiveRegions()) > 0 {
		column = 3
	}
	return inPieces(costs[column][0], costs[column][1], needs)
}

// clientFirstUse is fitted to the published listings of JDK 1.3: a line is 640
// bytes of garbage and the first 1280, of which the program's own concatenation is 328.
func clientFirstUse(key string) Cost {
	switch key {
	case "line":
		return inPieces(0, 640-328, "")
	case "first line":
		return inPieces(0, 640, "")
	}
	return Cost{}
}

func inPieces(retained, garbage int64, needs string) Cost {
	return Cost{Retained: Amount{retained, retained / (2 * K)}, Garbage: Amount{garbage, garbage / K}, Needs: needs}
}

// usage is the bytes retained and the bytes of garbage on JDK 7, on 8, on 17,
// and on 17 with the objects that G1 maps from the class data archive.
type usage [4][2]int64

// measuredUse is the difference between the real JDKs and heaptest in
// testdata/footprint/measured.tsv. What several uses share has a key of its own.
func measuredUse(key string) (needs string, costs usage) {
	switch key {
	case "program class":
		return "", usage{{304, 4000}, {304, 4000}, {328, 2048}, {328, 2048}}
	case "thread":
		return "", usage{{0, 168}, {0, 408}, {0, 384}, {0, 384}}
	case "first line":
		return "", usage{{0, 608}, {168, 720}, {1496, 408}, {344, 280}}
	case "first decimal":
		return "", usage{{1152, 944}, {39568, 1264}, {40936, 520}, {1232, 392}}

	case "method handles":
		return "", usage{{}, {202000, 1170000}, {65000, 6000}, {31000, 6000}}
	case "first lambda":
		return "method handles", usage{{}, {4900, 13900}, {10600, 19100}, {6600, 19100}}
	case "lambda":
		return "", usage{{}, {712, 5784}, {696, 6096}, {696, 6096}}
	case "first concat":
		return "method handles", usage{2: {4500, 4000}, 3: {4500, 4000}}
	case "general concat":
		return "first concat", usage{2: {29000, 28000}, 3: {21000, 28000}}
	case "concat site":
		return "", usage{2: {400, 1800}, 3: {400, 1800}}
	case "java.util.stream.Stream", "java.util.stream.IntStream", "java.util.stream.LongStream", "java.util.stream.DoubleStream",
		"java.util.stream.Collectors":
		return "streams", usage{}
	case "streams":
		return "first lambda", usage{{}, {21000, 72000}, {21500, 38000}, {11000, 38000}}

	case "java.util.regex.Pattern":
		return "lambdas of the library", usage{{3176, 1448}, {3528, 2288}, {13000, 2700}, {8500, 2600}}
	case "locale providers":
		return "java.util.regex.Pattern", usage{{26000, 12000}, {38500, 58700}, {83000, 11500}, {31500, 11500}}
	case "number formats":
		return "locale providers", usage{{1000, 0}, {52000, 16500}, {211000, 54000}, {156500, 55000}}
	case "java.util.Formatter":
		return "number formats", usage{{26800, 57000}, {6000, 2700}, {25700, 22000}, {21500, 21300}}
	case "java.text.DecimalFormat":
		return "number formats", usage{{3000, 800}, {3200, 0}, {2500, 1400}, {800, 528}}
	case "java.util.Scanner":
		return "java.util.Formatter", usage{{14600, 45000}, {15600, 45000}, {13000, 84000}, {8600, 84000}}
	case "time zones":
		return "locale providers", usage{{131000, 65000}, {297000, 36500}, {575000, 143600}, {558000, 143600}}
	case "java.text.SimpleDateFormat":
		return "java.text.DecimalFormat", usage{{44500, 64000}, {187000, 23000}, {578000, 431000}, {562000, 432000}}
	case "java.time.LocalDateTime", "java.time.LocalDate", "java.time.LocalTime":
		return "zone rules", usage{}
	case "zone rules":
		return "", usage{{}, {421000, 124000}, {421000, 75300}, {384500, 75400}}

	case "java.util.UUID":
		return "lambdas of the library", usage{{75000, 110500}, {128300, 98800}, {227000, 113000}, {219000, 113000}}
	case "java.security.MessageDigest":
		return "", usage{{71700, 110700}, {126700, 99100}, {301200, 143800}, {255300, 143900}}
	case "java.lang.management.ManagementFactory":
		return "lambdas of the library", usage{{4344, 3700}, {4648, 3970}, {77000, 159000}, {53700, 159400}}
	case "java.lang.management.MemoryPoolMXBean":
		return "", usage{{3232, 1700}, {4360, 2570}, {73100, 230800}, {60700, 230800}}
	case "java.lang.reflect.Proxy":
		return "lambdas of the library", usage{{14800, 1200}, {14600, 2100}, {31900, 85900}, {23800, 85900}}
	case "java.util.logging.Logger":
		return "", usage{{22500, 28500}, {21700, 28200}, {166200, 128000}, {93700, 128200}}
	case "java.util.logging.Logger$Console":
		return "java.util.Formatter", usage{{35000, 26000}, {203000, 32000}, {389000, 340000}, {409200, 338000}}
	case "java.math.BigInteger":
		return "", usage{{17200, 2456}, {16192, 3288}, {9664, 1760}, {8656, 1632}}
	case "java.math.BigDecimal":
		return "java.math.BigInteger", usage{{3504, 0}, {6664, 0}, {6344, 0}, {5264, 0}}
	case "java.util.concurrent.ThreadPoolExecutor":
		return "", usage{{11568, 2368}, {16960, 4000}, {31720, 7400}, {26064, 8700}}
	case "java.util.Random":
		return "", usage{{0, 928}, {3120, 1352}, {2848, 664}, {1872, 504}}
	}
	return "", usage{}
}

// concatCost is what JDK 17 spends on the method handles for a new combination
// of operands. Constants cannot be told from other strings here, so every
// second operand is taken for one.
func concatCost(kinds string) Cost {
	if kinds == "LL" {
		return inPieces(2000, 14000, "first concat")
	}
	values := int64(max(len(kinds)/2, len(kinds)-strings.Count(kinds, "L")))
	return inPieces(6000+6500*values, 12000+57000*values, "general concat")
}
