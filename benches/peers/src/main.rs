//! Runs one piece of work natively, for the scripts in `benches/`: `peers-native WORK GOAL [FILE]`.

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let boards = arguments.get(3).map(std::fs::read_to_string).transpose()?;
    println!("{:?}", peers::measure(&arguments[1], &arguments[2], boards));
    Ok(())
}
