fn main() -> pasjvm::Result<()> {
    let jar = pasjvm::Build::new().file("pascal/shapes.pas").compile("shapes")?;
    println!("cargo::rustc-env=SHAPES_JAR={}", jar.display());
    Ok(())
}
