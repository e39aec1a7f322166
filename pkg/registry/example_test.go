package registry_test

import (
	"fmt"
	"log"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

func ExampleFile_SetEnabled() {
	file, err := registry.Parse("servers.json", []byte(`{"mcpServers": {"files": { "command": "npx" } /* mine */ }}`))
	if err == nil {
		err = file.SetEnabled(false, "files")
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", file.Text())
	// Output: {"mcpServers": {"files": { "command": "npx", "enabled": false } /* mine */ }}
}
