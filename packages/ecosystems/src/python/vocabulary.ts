import { words } from "../commands/arguments.ts";
import type { Vocabulary } from "../contract/vocabulary.ts";

export const vocabulary: Vocabulary = {
  programs: {
    common: words("python python3 pip pip3 uvx hatch tox pytest ruff mypy pyright black"),
    interpreters: words("python python3"),
    readers: words("pytest ruff mypy pyright black flake8 pylint"),
    withInputFlags: words("pip pip3 uv"),
  },
  files: {
    code: ["ipynb"],
    names: words("Pipfile .python-version"),
    conventional: words("__init__.py conftest.py"),
    localFolders: words("venv .venv"),
    foreignFolders: words("venv .venv"),
  },
  packages: {
    wellKnown: words(`django flask fastapi starlette aiohttp httpx sanic uvicorn gunicorn celery sqlalchemy sqlmodel
      alembic peewee pydantic marshmallow numpy pandas polars scipy matplotlib seaborn plotly scikit-learn tensorflow
      keras streamlit gradio typer loguru structlog jinja2 boto3 psycopg2 asyncpg pymongo scrapy langchain mkdocs`),
    installedAs: { psycopg2: "psycopg", "scikit-learn": "sklearn" },
    rivals: [words("Black Ruff"), words("Flake8 Ruff"), words("Flask FastAPI"), words("Loguru structlog")],
    labels: ["Python"],
    endings: ["py"],
    affixes: /^python-(?=\w{4})/,
    // A script can list its own dependencies in a comment, as quoted names.
    declaringComment: /^#\s*(?:"|dependencies)/,
  },
};
