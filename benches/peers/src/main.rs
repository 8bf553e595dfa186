//! Runs one comparison natively: `peers-native WORK [FILE GOAL]`. `benches/peers.js` drives it.

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let boards = arguments.get(2).map(std::fs::read_to_string).transpose()?;
    let goal = arguments.get(3).map_or("last", String::as_str);
    println!("{:?}", peers::compare(&arguments[1], boards, goal));
    Ok(())
}
