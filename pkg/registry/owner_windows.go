package registry

import (
	"io/fs"

	"golang.org/x/sys/windows"
)

// ownedByUser reports whether the current user owns the file. The Administrators group also counts, since it owns the
// files that an elevated shell creates.
func ownedByUser(path string, _ fs.FileInfo) bool {
	descriptor, err := windows.GetNamedSecurityInfo(path, windows.SE_FILE_OBJECT, windows.OWNER_SECURITY_INFORMATION)
	if err != nil {
		return false
	}
	owner, _, err := descriptor.Owner()
	if err != nil || owner == nil {
		return false
	}
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	return err == nil && (owner.Equals(user.User.Sid) || owner.IsWellKnown(windows.WinBuiltinAdministratorsSid))
}
