appId: app.lilypad.desktop
directories:
  output: release
  buildResources: build/resources
files:
  - dist/**
