// Starts the component of `docs/page-authors/package.md`. Angular compiles its template in the browser.
import '@angular/compiler';
import { bootstrapApplication } from '@angular/platform-browser';
import { Practice } from '../../../docs/page-authors/package.md';

bootstrapApplication(Practice);
