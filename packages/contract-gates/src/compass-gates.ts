#!/usr/bin/env node
import { join } from "node:path";
import { requireBundle } from "@compass/core/internal";

requireBundle(join(__dirname, "main.cjs"), { require, use: "compass-gates" });
