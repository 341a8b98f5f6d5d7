// Package script finds how CI files, Makefiles and shell scripts run Terraform
// and OpenTofu. It reads lines, not those languages, so it sees only commands
// that are spelled out.
package script

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Script is what one file does with Terraform or OpenTofu.
type Script struct {
	Commands []Command
	// Variables are the environment variables that it sets.
	Variables []Setting
}

// Command is one run of the program.
type Command struct {
	// Program is terraform or tofu, or empty where a variable holds it.
	Program string
	// Name is the subcommand, with a dot between its words.
	Name  string
	Line  int
	Flags []Setting
	// Arguments are the other words that are spelled out.
	Arguments []string
	// Fallback is the Name of the command that runs where this one fails.
	Fallback string
}

// Setting is a flag without its dashes, or a variable. A flag with no value has "true".
type Setting struct {
	Name, Value string
	Line        int
}

// IsLiteral reports whether a word holds nothing that a shell or a template fills in.
func IsLiteral(word string) bool { return !strings.ContainsAny(word, "$%{<`") }

var assignment = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[\s"])([A-Z][A-Z0-9]*_[A-Z0-9_]+)\s*(?::=|\?=|=|:)\s*["']?([^\s"',;]*)`)
})

var plainSpaces = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")

// Read finds the commands in a file's text. A file that names neither program has nothing.
func Read(text string) Script {
	var s Script
	if lower := strings.ToLower(text); !strings.Contains(lower, "terraform") && !strings.Contains(lower, "tofu") {
		return s
	}
	var words []word
	// folded is the indent of a YAML key whose lines are one, or -1.
	number, folded := 0, -1
	for whole := range strings.Lines(plainSpaces.Replace(text)) {
		number++
		line, continues := cutContinuation(strings.TrimSpace(whole))
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") {
			continue
		}
		if folded >= 0 && (line == "" || indent(whole) <= folded) {
			words, folded = append(words, word{";", number, true}), -1
		}
		if folded < 0 && startsFolded(line) {
			if folded = indent(whole); strings.HasPrefix(line, "- ") && strings.Contains(line, ":") {
				folded += len("- ")
			}
			continue
		}
		if words = split(words, line, number); !continues && folded < 0 {
			words = append(words, word{";", number, true})
		}
		if strings.Contains(line, "_") {
			for _, match := range assignment().FindAllStringSubmatch(line, -1) {
				s.Variables = append(s.Variables, Setting{match[1], match[2], number})
			}
		}
	}
	s.addCommands(append(words, word{";", number, true}))
	return s
}

// cutContinuation takes off what a shell, PowerShell or cmd ends an unfinished line with.
func cutContinuation(line string) (string, bool) {
	for _, mark := range []string{`\`, " `", " ^"} {
		if rest, found := strings.CutSuffix(line, mark); found {
			return rest, true
		}
	}
	return line, false
}

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

func startsFolded(line string) bool {
	line = strings.TrimRight(line, "-+")
	return strings.HasSuffix(line, ": >") || line == "- >"
}

func (s *Script) addCommands(words []word) {
	// guarded is whether the last command's failure leads to the next one.
	guarded := false
	for len(words) > 0 {
		end := slices.IndexFunc(words, func(w word) bool { return w.operator })
		simple, operator := words[:end], words[end].text
		words = words[end+1:]
		command, ok := readCommand(simple)
		if !ok {
			guarded = guarded && (len(simple) == 0 || slices.Contains([]string{"then", "echo", "{"}, simple[0].text))
			continue
		}
		if guarded {
			s.Commands[len(s.Commands)-1].Fallback = command.Name
		}
		s.Commands = append(s.Commands, command)
		guarded = operator == "||" || slices.ContainsFunc(simple, func(w word) bool { return w.text == "!" })
	}
}

func readCommand(words []word) (Command, bool) {
	start := 0
	for start < len(words) && leadsToCommand(words[start].text) {
		start++
	}
	// A wrapper such as aws-vault runs what follows --.
	if i := slices.IndexFunc(words, func(w word) bool { return w.text == "--" }); i > start {
		start = i + 1
	}
	if start >= len(words) {
		return Command{}, false
	}
	program, ok := programOf(words[start].text)
	if !ok {
		return Command{}, false
	}
	c := Command{Program: program, Line: words[start].line}
	for rest := words[start+1:]; len(rest) > 0; rest = rest[1:] {
		w := rest[0]
		switch {
		case strings.HasPrefix(strings.TrimLeft(w.text, "12&"), ">") || strings.HasPrefix(w.text, "<"):
			return c, c.Name != ""
		case strings.HasPrefix(w.text, "-"):
			name, value, has := strings.Cut(strings.TrimLeft(w.text, "-"), "=")
			if !has && takesValue(name) && len(rest) > 1 {
				value, rest = rest[1].text, rest[1:]
			} else if !has {
				value = "true"
			}
			c.Flags = append(c.Flags, Setting{name, value, w.line})
		case !IsLiteral(w.text):
		case c.Name == "":
			c.Name = w.text
		case c.Name == "workspace" || c.Name == "state" || c.Name == "env" || c.Name == "providers":
			c.Name += "." + w.text
		default:
			c.Arguments = append(c.Arguments, w.text)
		}
	}
	return c, c.Name != ""
}

// leadsToCommand reports whether a word may stand before the program's name.
func leadsToCommand(text string) bool {
	switch text {
	case "-", "!", "{", "if", "then", "else", "do", "until", "time", "sudo", "exec", "env", "RUN", "sh", "bash", "bat", "-c",
		"run:", "script:", "command:", "cmd:", "bash:", "sh:", "pwsh:", "powershell:":
		return true
	}
	name, _, assigns := strings.Cut(text, "=")
	return assigns && name != "" && name == strings.ToUpper(name) || assigns && strings.HasPrefix(name, "TF_VAR_")
}

func programOf(text string) (program string, ok bool) {
	text = strings.TrimLeft(text, "@-+")
	if name := strings.TrimSuffix(path.Base(text), ".exe"); name == "terraform" || name == "tofu" {
		return name, true
	}
	switch strings.ToUpper(strings.Trim(text, "${}()")) {
	case "TF", "TF_BIN", "TF_CMD", "TERRAFORM", "TERRAFORM_BIN", "TERRAFORM_CMD", "TOFU":
		return "", text[0] == '$'
	}
	return "", false
}

func takesValue(flag string) bool {
	switch flag {
	case "backend-config", "backup", "backup-out", "exclude", "exclude-file", "filter", "from-module", "generate-config-out", "invoke",
		"junit-xml", "lock-timeout", "lockfile", "out", "parallelism", "plugin-dir", "replace", "state", "state-out", "target",
		"target-file", "test-directory", "type", "var", "var-file":
		return true
	}
	return false
}
