package serve

import "os"

// pollStdin reports false, as an anonymous pipe on Windows cannot be polled.
func pollStdin() (in *os.File, restore func(), ok bool) { return nil, nil, false }
