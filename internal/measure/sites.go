package measure

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"heaptest/internal/indy"
	"heaptest/internal/jdk"
)

// What the pieces of work in package indy cost is solved from a generated program. Each run
// of it links a few call sites, one after another, and gives an equation for each.
const (
	siteRuns    = 120
	sitesPerRun = 5
)

// site is a Java statement with one call site, the members that it needs, and its description for package indy.
type site struct{ statement, members, description string }

var javaTypes = map[byte]string{'L': "String", 'I': "int", 'J': "long", 'D': "double", 'F': "float", 'C': "char", 'Z': "boolean"}

// someTypes are as common as in programs.
func someTypes(random *rand.Rand, n int) (letters string, variables, declarations []string) {
	const choices = "LLLLLLIIIIIIJJJJDDCZF"
	for i := range n {
		letter := choices[random.IntN(len(choices))]
		letters += string(letter)
		variables = append(variables, "some"+string(letter))
		declarations = append(declarations, fmt.Sprintf("%s v%d", javaTypes[letter], i))
	}
	return letters, variables, declarations
}

func concatSite(random *rand.Rand, _ int) site {
	letters, variables, _ := someTypes(random, 1+random.IntN(1+random.IntN(6)))
	recipe, text := "", `""`
	for i := range len(letters) + 1 {
		if random.IntN(4) > 0 && (i < len(letters) || random.IntN(2) > 0) {
			recipe, text = recipe+"k", text+` + " text "`
		}
		if i < len(letters) {
			recipe, text = recipe+letters[i:i+1], text+" + "+variables[i]
		}
	}
	return site{statement: "kept = " + text + ";", description: "concat " + recipe}
}

func lambdaSite(random *rand.Rand, _ int) site {
	shapes := [][3]string{
		{"Runnable", "() -> { %s }", "_V"}, {"Supplier<Object>", "() -> { %s return null; }", "_L"},
		{"Function<String, Object>", "a -> { %s return a; }", "L_L"}, {"Predicate<String>", "a -> { %s return true; }", "L_Z"},
		{"Consumer<String>", "a -> { %s }", "L_V"}, {"BinaryOperator<String>", "(a, b) -> { %s return a; }", "LL_L"},
		{"ToLongFunction<String>", "a -> { %s return 0; }", "L_J"}, {"IntFunction<Object>", "a -> { %s return null; }", "I_L"},
		{"IntUnaryOperator", "a -> { %s return a; }", "I_I"}, {"ToDoubleFunction<String>", "a -> { %s return 0; }", "L_D"},
	}
	shape := shapes[random.IntN(len(shapes))]
	letters, variables, declarations := someTypes(random, random.IntN(1+random.IntN(4)))
	var locals, uses string
	for i, variable := range variables {
		locals += declarations[i] + " = " + variable + "; "
		uses += fmt.Sprintf("%s = v%d; ", variable, i)
	}
	return site{
		statement:   locals + "kept = (" + shape[0] + ") " + fmt.Sprintf(shape[1], uses) + ";",
		description: "lambda " + letters + " invokeStatic " + letters + shape[2],
	}
}

func recordSite(random *rand.Rand, number int) site {
	letters, variables, declarations := someTypes(random, 1+random.IntN(4))
	method := []string{"hashCode()", "equals(kept)", "toString()"}[random.IntN(3)]
	name, _, _ := strings.Cut(method, "(")
	return site{
		statement:   fmt.Sprintf("r%d.%s;", number, method),
		members:     fmt.Sprintf("record R%[1]d(%s) {} static R%[1]d r%[1]d;", number, strings.Join(declarations, ", ")) + fmt.Sprintf("\nstatic void make%[1]d() { r%[1]d = new R%[1]d(%s); }", number, strings.Join(variables, ", ")),
		description: name + " " + letters,
	}
}

// siteRunsFor is the sites of each run, which are the same every time.
func siteRunsFor(p *jdk.Profile) [][]site {
	if !p.Javac.Lambdas {
		return nil
	}
	kinds := []func(*rand.Rand, int) site{lambdaSite, lambdaSite}
	if p.Javac.IndyConcat {
		kinds = append(kinds, concatSite, concatSite, concatSite, concatSite)
	}
	if p.Footprint.Concat.GroupSize > 0 {
		kinds = append(kinds, recordSite)
	}
	random, runs := rand.New(rand.NewPCG(1, 1)), make([][]site, siteRuns)
	for i := range runs {
		for number := range sitesPerRun {
			runs[i] = append(runs[i], kinds[random.IntN(len(kinds))](random, number))
		}
	}
	return runs
}

// siteProgram prints what each site retains and drops. A site's second run tells what is not the linking's.
func siteProgram(name string, sites []site) string {
	var members, prepare, cases string
	for i, one := range sites {
		members += one.members + "\n"
		if one.members != "" {
			prepare += fmt.Sprintf("make%d(); ", i)
		}
		cases += fmt.Sprintf("case %d: { %s break; }\n", i, one.statement)
	}
	return `import java.util.function.*;
public class ` + name + ` {
static Object kept;
static String someL = "word"; static int someI; static long someJ; static double someD; static float someF; static char someC = 'c'; static boolean someZ;
` + members + `
static long used() { return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory(); }
static void run(int site) { switch (site) {
` + cases + `} kept = null; }
public static void main(String[] args) throws Exception {
` + prepare + `Double.toString(someD); Float.toString(someF); used();
long[] found = new long[` + strconv.Itoa(2*len(sites)) + `];
System.gc(); Thread.sleep(10); System.gc();
for (int i = 0; i < found.length; i += 2) {
    long before = used(); run(i / 2); long first = used(); run(i / 2); long allocated = first - before - (used() - first);
    System.gc();
    found[i] = used() - before; found[i + 1] = allocated - found[i];
}
for (long bytes : found) System.out.println(bytes);
} }`
}

func siteClass(run int) string { return "Sites" + strconv.Itoa(run) }

// solveSites gives each piece's figures. observe runs a class, and gives the same figures for each of its sites.
func (s *session) solveSites(runs int, observe func(class string) [][4]int64) map[string][4]int64 {
	var equations [4][]equation
	for run, sites := range siteRunsFor(s.JDK) {
		if run == runs {
			break
		}
		linker, done := indy.NewLinker(s.JDK), map[string]bool{}
		observed := observe(siteClass(run))
		if len(observed) != len(sites) {
			s.fail(fmt.Errorf("%s: %d measurements for %d sites", siteClass(run), len(observed), len(sites)))
			return nil
		}
		for i, one := range sites {
			times := map[string]float64{}
			for _, piece := range linker.Link(one.description) {
				if piece.Times > 0 || !done[piece.Key] {
					times[piece.Key], done[piece.Key] = float64(max(piece.Times, 1)), true
				}
			}
			for column, total := range observed[i] {
				equations[column] = append(equations[column], equation{times, float64(total)})
			}
		}
	}
	rows := map[string][4]int64{}
	for column := range equations {
		for key, value := range solve(equations[column]) {
			row := rows[key]
			row[column] = value
			rows[key] = row
		}
	}
	return rows
}

func (s *session) measureSites(kind string, flags []string) {
	for key, row := range s.solveSites(siteRuns, func(class string) (found [][4]int64) {
		numbers := strings.Fields(s.java("", flags, class))
		for i := 0; i+1 < len(numbers); i += 2 {
			found = append(found, [4]int64{s.number(numbers[i]), s.number(numbers[i+1])})
		}
		return found
	}) {
		s.set(kind, key, row[:]...)
	}
}

// measureSiteMetadata reads Metaspace from the log of the collection that follows each site.
func (s *session) measureSiteMetadata(kind string, flags []string) {
	for key, row := range s.solveSites(siteRuns/2, func(class string) (found [][4]int64) {
		const before, after = 2, 2 // summaries: two collections come first, and each has one before it and one after
		logged := slices.Clip(slices.Concat(s.summaryAtCollections(), flags))
		plain, profiled := summaries(s.java("", append(logged, "-Xint"), class)), summaries(s.java("", append(logged, "-Xbatch"), class))
		for i := before*after - 1; i+after < min(len(plain), len(profiled)); i += after {
			loaded, all := plain[i+after].Plus(-1, plain[i]), profiled[i+after].Plus(-1, profiled[i])
			found = append(found, [4]int64{loaded.Data, loaded.Class, all.Data - loaded.Data})
		}
		return found
	}) {
		s.set(kind, key, row[:]...)
	}
}

func (s *session) listPregenerated() []string {
	if !s.JDK.Javac.Lambdas {
		return nil
	}
	return strings.Fields(s.java("", nil, "Pregenerated"))
}
