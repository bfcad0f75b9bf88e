# yaml-language-server: $schema=../../.schemas/post.json
date: 2026-11-17
