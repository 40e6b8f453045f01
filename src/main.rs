fn main() -> std::process::ExitCode {
    battleship_bot::main()
}
