#!/usr/bin/env node
// Runs the Khronos validator on each file named. Exit status 1 if it finds an error or a warning.
'use strict';

const fs = require('node:fs');
const validator = require('gltf-validator');

const WARNING = 1; // Severities run from 0, an error, to 3, a hint.

async function main(files) {
  for (const file of files) {
    const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), { format: 'glb' });
    const faults = report.issues.messages.filter((message) => message.severity <= WARNING);
    for (const fault of faults) {
      console.error(`${file}: ${fault.code} at ${fault.pointer ?? fault.offset}: ${fault.message}`);
      process.exitCode = 1;
    }
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
