import { words } from "../commands/arguments.ts";
import type { Vocabulary } from "../contract/vocabulary.ts";

export const vocabulary: Vocabulary = {
  programs: { common: ["cargo"], withInputFlags: ["cargo"] },
  files: { conventional: ["mod.rs"], localFolders: ["target"] },
  packages: {
    wellKnown:
      words(`tokio async-std serde clap structopt anyhow thiserror eyre axum actix actix-web reqwest diesel sea-orm
      rusqlite rayon proptest ratatui crossterm bevy tauri egui wgpu pyo3 sqlx env_logger`),
    rivals: [words("Axum Actix"), words("Diesel SQLx"), words("structopt clap"), words("async-std Tokio")],
    labels: ["Rust"],
    endings: ["rs"],
  },
};
