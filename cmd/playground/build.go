package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"heaptest/internal/browser"
	"heaptest/internal/report/page"
)

// engineFile is split into streams (web/pack.js) and compressed with Brotli, which the page undoes itself: a static host may not compress,
// and gzip's is a third larger. Hosts know ".br", and might undo it first.
const engineFile = "engine.bin"

// Brotli's qualities. The one takes a second, and the other a minute.
const (
	quickest = 4
	smallest = 11
)

// site is the static files, by name.
type site map[string][]byte

func (s site) size() (bytes int) {
	for _, data := range s {
		bytes += len(data)
	}
	return bytes
}

// stamp puts a digest of the files where they ask for it, so that a cache never mixes two builds.
func (s site) stamp() {
	digest, names := sha256.New(), slices.Sorted(maps.Keys(s))
	for _, name := range names {
		digest.Write(s[name])
	}
	blanks := strings.NewReplacer("{{build}}", fmt.Sprintf("%.6x", digest.Sum(nil)), "{{files}}", strings.Join(names, " "))
	for _, name := range []string{"index.html", "offline.js"} {
		s[name] = []byte(blanks.Replace(string(s[name])))
	}
}

func build(version string, quality int) (site, error) {
	root, err := findClone()
	if err != nil {
		return nil, err
	}
	web := filepath.Join(root, "cmd", "playground", "web")
	if err := installPackages(web, "--omit=dev"); err != nil {
		return nil, err
	}
	work, err := os.MkdirTemp("", "heaptest-playground-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)

	fmt.Fprintln(os.Stderr, "Building the engine…")
	engine := filepath.Join(work, "engine.wasm")
	if _, err := output(goForWasm(root, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.version="+version, "-o", engine)); err != nil {
		return nil, err
	}
	modules, err := output(goForWasm(root, "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}"))
	if err != nil {
		return nil, err
	}
	goRoot, err := output(command(root, "go", "env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	fmt.Fprintln(os.Stderr, map[int]string{quickest: "Bundling…", smallest: "Bundling, and compressing for a minute or two…"}[quality])
	bundles := filepath.Join(work, "site")
	if _, err := output(command(web, "node", "bundle.js", bundles, goRoot, engine, strconv.Itoa(quality), modules)); err != nil {
		return nil, err
	}
	return assemble(web, bundles)
}

// assemble adds, to what the bundler wrote, the parts that come from Go.
func assemble(web, bundles string) (site, error) {
	files := site{}
	entries, err := os.ReadDir(bundles)
	read := func(path ...string) []byte {
		data, failure := os.ReadFile(filepath.Join(path...))
		err = errors.Join(err, failure)
		return data
	}
	for _, entry := range entries {
		files[entry.Name()] = read(bundles, entry.Name())
	}
	files["player.html"] = page.Player(string(read(web, "frame", "frame.css")), string(read(web, "frame", "frame.js")))
	catalog, failure := json.Marshal(browser.NewCatalog())
	files["catalog.json"] = catalog
	files.stamp()
	return files, errors.Join(err, failure)
}

func findClone() (string, error) {
	root, err := output(command("", "go", "list", "-m", "-f", "{{.Dir}}", "heaptest"))
	if err != nil {
		return "", fmt.Errorf("run this in a clone of heaptest, with Go on the PATH: %w", err)
	}
	return root, nil
}

// installPackages has npm install what the lock file names, unless that has been done.
func installPackages(web string, which string) error {
	for _, program := range []string{"node", "npm"} {
		if _, err := exec.LookPath(program); err != nil {
			return fmt.Errorf("%s is not on the PATH. The editor comes from npm, so building needs Node.js 20 or later; a release has the playground ready built", program)
		}
	}
	lock, err := os.ReadFile(filepath.Join(web, "package-lock.json"))
	if err != nil {
		return err
	}
	receipt, wanted := filepath.Join(web, "node_modules", ".installed"), fmt.Sprintf("%x ", sha256.Sum256(lock))
	if installed, _ := os.ReadFile(receipt); string(installed) == wanted+which || string(installed) == wanted+withTools {
		return nil
	}
	fmt.Fprintln(os.Stderr, "Installing the editor with npm…")
	if _, err := output(command(web, "npm", "ci", which, "--ignore-scripts", "--no-audit", "--no-fund")); err != nil {
		return fmt.Errorf("the first build needs npm to reach its registry: %w", err)
	}
	return os.WriteFile(receipt, []byte(wanted+which), 0o644)
}

// withTools also installs what the tests and the type checker need.
const withTools = "--include=dev"

// goForWasm is a go command on the engine.
func goForWasm(root string, args ...string) *exec.Cmd {
	cmd := command(root, "go", append(args, "./cmd/wasm")...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	return cmd
}

func command(dir, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	return cmd
}

func output(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(cmd.Args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(stdout)), nil
}
