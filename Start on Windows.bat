@echo off
rem Double-click this to open snl-designer in a browser. It runs "run.py web" with the first
rem Python that is new enough.
setlocal

rem Unlike cd, pushd can enter a folder on a network drive.
pushd "%~dp0"
if not exist run.py goto no_folder

rem Each is tried, not just looked for: the python.exe that comes with Windows only points to the
rem Store, and fails this check. "call" is for a python that is itself a batch file.
set "SNL_CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "SNL_PYTHON=py -3"
call %SNL_PYTHON% -c "%SNL_CHECK%" <nul >nul 2>&1
if "%errorlevel%"=="0" goto run
set "SNL_PYTHON=python"
call %SNL_PYTHON% -c "%SNL_CHECK%" <nul >nul 2>&1
if "%errorlevel%"=="0" goto run
set "SNL_PYTHON=python3"
call %SNL_PYTHON% -c "%SNL_CHECK%" <nul >nul 2>&1
if "%errorlevel%"=="0" goto run

echo snl-designer needs Python 3.11 or newer, and none was found on this computer.
echo Python is free. Get it from https://www.python.org/downloads/ and install it.
echo Then double-click this file again.
goto failed

:no_folder
echo This file only works in the snl-designer folder, beside run.py.
echo If the folder is in a zip file, right-click that and choose Extract All first.
goto failed

:run
call %SNL_PYTHON% run.py web
if "%errorlevel%"=="0" goto done
rem 130 is Ctrl-C.
if "%errorlevel%"=="130" goto done
echo.
echo snl-designer stopped because something went wrong. The lines above say what.

:failed
echo.
pause
popd
exit /b 1

:done
popd
exit /b 0
