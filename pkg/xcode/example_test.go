package xcode_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

func ExampleNewBridge() {
	b := xcode.NewBridge(xcode.Config{ExcludeTools: []string{"StringCatalog*"}}, bridge.Options{Names: xcode.FullName})
	defer b.Close()
	if err := b.ServeStdio(context.Background(), os.Stdin, os.Stdout); err != nil {
		log.Print(err)
	}
}

func ExampleFix() {
	fmt.Println(xcode.Fix("error: No running Xcode found and could not launch one automatically."))
	// Output: open Xcode with your project: open -a Xcode
}
