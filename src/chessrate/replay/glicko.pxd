# No types are declared: compiling alone saves the interpreter's work on each game.
