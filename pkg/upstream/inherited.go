package upstream

import (
	"os"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
)

// inheritedSecrets returns the secrets in this process's environment. A program that we start can
// inherit them without its entry naming them, and can then quote them in an error or a log.
var inheritedSecrets = sync.OnceValue(func() (secrets []string) {
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		spans := redact.Find(value)
		if redact.IsSecretName(name) && name != "PWD" { // PWD is the working directory, and not a password.
			spans = redact.InValue(name, value)
		}
		for _, span := range spans {
			secrets = append(secrets, value[span.Start:span.End])
		}
	}
	return secrets
})
