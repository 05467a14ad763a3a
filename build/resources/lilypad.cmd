@echo off
rem A prompt does not wait for a windowed program. A batch file does, so the output arrives
rem before the next prompt, and the exit status is Lilypad's.
"%~dp0..\Lilypad.exe" %*
exit /b %errorlevel%
