package xcode_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

func ExampleMount() {
	b := bridge.New(bridge.Options{})
	defer b.Close()
	view := xcode.Mount(b, xcode.Config{ExcludeTools: []string{"StringCatalog*"}}, bridge.ViewOptions{Names: xcode.FullName})
	if err := view.ServeStdio(context.Background(), os.Stdin, os.Stdout); err != nil {
		log.Print(err)
	}
}

func ExampleFix() {
	fmt.Println(xcode.Fix("error: No running Xcode found and could not launch one automatically."))
	// Output: open Xcode with your project: open -a Xcode
}
