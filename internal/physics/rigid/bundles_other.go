//go:build !amd64

package rigid

func newContactSolver() contactSolver { return &plainSolver{} }
