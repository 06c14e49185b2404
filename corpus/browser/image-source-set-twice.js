const img = new Image();
img.onerror = () => console.log('error'); img.onload = () => console.log('load');
img.src = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
img.src = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';
Promise.resolve().then(() => console.log('micro'));
