pogo-replay 2
recording rules=2 ticks=482 finish=0 carrots=0 facing=0 marks=tuned
identity name=joints map=9dff1022ad530912 tuning=1b33dbbd1ffb509e inputs=d4049921952c74d2 ode=bb85c73917633a6b
rules 2
# A stomp on the high end throws the key more than 6 m.
level maps/joints.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

360 plant
expect plank.angle > -12.2
expect plank.angle < -11.8
teleport 2.5,20,6
22 stomp
100
expect key.z > 7

entity mover:0 "plank" kind=body
entity mover:1 "pad" kind=body
entity mover:2 "bob" kind=body
entity mover:3 "load" kind=body
entity prop:0 key
event 1 plant
event 361 stomp
event 382 slam
event 382 bounce default
pose rider position 0:0,0,0 360:0,0,0 361:2.5,20,5.82 381:2.5,20,2.15 382:2.5,20,2.04 388:2.62,20,2.45 391:2.73,20,2.64
pose rider position 402:2.61,20,3.22 412:2.51,20,3.59 421:2.41,20,3.82 431:2.3,20,3.93 441:2.17,20,3.9 451:2.04,20,3.74
pose rider position 461:1.9,20,3.44 471:1.78,20,3 482:1.68,20,2.35
pose rider standing 0:0 1:1 360:1 361:0
pose mover:0 offset 0:0,0,0 20:0,0,0 95:0,0,-0.04 381:0,0,-0.04 392:0,0,0.04 420:0,0,0.04 482:0,0,-0.02
pose mover:1 offset 0:0,0,0 40:0,0,-0.09 482:0,0,-0.1
pose mover:2 offset 0:0,0,0 25:-0.07,0,-0.01 56:-0.32,0,-0.04 110:-0.85,0,-0.02 139:-0.99,0,0 159:-0.99,0,0 187:-0.84,0,-0.02
pose mover:2 offset 254:-0.19,0,-0.03 283:-0.02,0,0 308:-0.01,0,0 337:-0.17,0,-0.02 403:-0.81,0,-0.03 429:-0.97,0,0 456:-0.99,0,0
pose mover:2 offset 482:-0.86,0,-0.02
pose mover:3 offset 0:0,0,0 27:-0.08,0,-0.01 65:-0.41,0,-0.04 109:-0.85,0,-0.02 137:-0.99,0,0 158:-0.99,0,0 188:-0.82,0,-0.03
pose mover:3 offset 259:-0.13,0,-0.02 286:-0.01,0,0 305:-0.01,0,0 334:-0.17,0,-0.02 400:-0.82,0,-0.03 428:-0.98,0,0 456:-0.98,0,0
pose mover:3 offset 482:-0.82,0,-0.03
pose prop:0 position 0:-2.6,20,1.7 23:-2.61,20,1.62 47:-2.62,20,1.37 61:-2.61,20,1.15 381:-2.61,20,1.15 390:-2.66,20,2.26
pose prop:0 position 400:-2.64,20,3.45 410:-2.61,20,4.51 420:-2.59,20,5.42 431:-2.56,20,6.27 441:-2.54,20,6.89 452:-2.51,20,7.42
pose prop:0 position 463:-2.48,20,7.77 473:-2.46,20,7.95 482:-2.43,20,7.99
pose prop:0 turn 0:1,0,0,0 53:0.997,0,-0.081,0 107:0.995,0,-0.105,0 381:0.995,0,-0.105,0 398:0.96,0,0.281,0 416:0.768,0,0.64,0
pose prop:0 turn 435:0.429,0,0.903,0 452:0.056,0,0.998,0 469:-0.324,0,0.946,0 482:-0.586,0,0.81,0
pose rider stomping 0:0 360:0 361:1 381:1 382:0
pose mover:0 turn 0:1,0,0,0 11:1,0,-0.0037,0 22:0.9999,0,-0.0143,0 33:0.9995,0,-0.0317,0 44:0.9984,0,-0.0559,0 56:0.9959,0,-0.0901,0
pose mover:0 turn 60:0.9947,0,-0.1032,0 63:0.9945,0,-0.1045,0 381:0.9945,0,-0.1045,0 384:0.9994,0,-0.0348,0 387:0.9994,0,0.0345,0
pose mover:0 turn 390:0.9947,0,0.1029,0 392:0.9945,0,0.1045,0 406:0.995,0,0.1004,0 420:0.9961,0,0.0885,0 433:0.9975,0,0.0706,0
pose mover:0 turn 447:0.999,0,0.0438,0 461:1,0,0.0091,0 475:0.9994,0,-0.0335,0 482:0.9983,0,-0.0577,0
pose mover:1 turn 0:1,0,0,0
pose mover:2 turn 0:1,0,0,0 14:1,0,0.0038,0 29:0.9999,0,0.0155,0 47:0.9993,0,0.0382,0 76:0.9963,0,0.0863,0 101:0.9919,0,0.1272,0
pose mover:2 turn 118:0.9889,0,0.1485,0 133:0.9871,0,0.1603,0 147:0.9864,0,0.1644,0 161:0.9869,0,0.1614,0 176:0.9886,0,0.1506,0
pose mover:2 turn 193:0.9915,0,0.1303,0 217:0.9958,0,0.0918,0 248:0.9992,0,0.04,0 266:0.9999,0,0.0167,0 281:1,0,0.0045,0
pose mover:2 turn 295:1,0,0,0 309:1,0,0.0028,0 324:0.9999,0,0.0134,0 341:0.9994,0,0.0337,0 365:0.9974,0,0.0721,0 396:0.9923,0,0.124,0
pose mover:2 turn 414:0.9891,0,0.1472,0 429:0.9872,0,0.1596,0 443:0.9864,0,0.1643,0 458:0.9869,0,0.1615,0 473:0.9886,0,0.1508,0
pose mover:2 turn 482:0.99,0,0.141,0
pose mover:3 turn 0:1,0,0,0
pose mover:0 angle 0:0 24:-1.9 49:-7.9 62:-12 381:-12 390:11.8 415:10.7 444:5.8 473:-3.1 482:-6.6
check all 0 PI.&dMVuNUF$;dCMsHYP&Ktoti!TkxlJvHHR$YmP%QEdA*FaJeHRzO;MaEEJrvzMY@*ugQ?kkbHggyY@ewK@VE$dOJmDMBR$*uJxoHEj@bL;RvJG/hVoO;Bs
check all 40 l/LZGFkd!EOybMKsXNOlFjHkT;xvNQgorzN*RHA%dEelgEjBWyDYRpcH;xLw&HKiJQJk*M@t@jv+YgQty+ISE-xPnN.-DmNEDB!hpCzqfYFHz&IN%cDVU?xY
check all 80 G?Z@toSbyzvIbcDZlVzxGOwlBTUJ-zBnNdbWbS*co+r%?GAznXkIVfyXaN*$;FA-B?OvUCZuT*aFzohNcfBrL$L?XiGg&$lrHQ/f!qMv+PiGE+&dQzpn$EDg
check all 120 G+./@kzXl%d-ZIqVTtvOynQ;OO&NIb$lj$O?tjXrsy&tCN&VCxp@J@q!Etn*ZWdnXbdGqrROYFd@j;;SDYC$HpFtBKJ?jhBDvQuSL.*GfujsXI.OaurlQ@Z@
check all 160 fXmNqmf+kjNsCR?ahPKfkaectlOsvMc%ScCfqloFXJvY@lW+%cUluAmC?%TjK?TFYt+l$xavoGxC$GT&+e?$fDvhzdjBC!UENc+sqcMebVFSVZT?YjUk;/-a
check all 200 -@&RI@osVCTC./;Mys+%FFcCa!;nvcGK;NxHnc!DePnfGPPdO+.MDngDoBeIHsRGP-Xa+E.E;iHanogAHLGYKale/mXYhCPJumIZL&qyqQQKAk%.kCrizCwa
check all 240 @-!kCjPxkE*GVNNOLjNHiPrsOvmAZj%y.VQ+eZDZpX&je&gCDe*e?duK%PFSKjDPK?%;nO;+@qIWcd.MwD$/iFKdtZ-l%Cl$/fT.V@QiVO;VeRZGt?fT$ehj
check all 280 UjgtK.qGdu%WOILoUn+rhap?O.l@+yv&.ca?aP@MzEwvLqs/sZFs.$VzHKo/rmmFDYoH$?YBf!mBIwdr+x@hzeH+qQVja%D/xqAcGDONNDMVz;I--ORhcvTy
check all 320 h$wXJJ/Uyq-+@OemcaN!pUi+VfLuNExq/w+hLIwnsu$txEJJHKrKl@sF/kWy+Zmt&rRW&Ig&za/X+fKL;fAn.&JfcH?L/f!jfAINxjDRD-h@xmgIeDIaRa%$
check all 360 U+!vqeNjrWo!d*dlI&I@DLhArENJ.*aHHHXmhOFvinz%DYN/Kp@UexoUo%mTL?Sn!FA..jR@aj?AmQBhs.h@RC;zIUZfCFA+EvOR?XP@x-L+$ptFUC+easfe
check all 400 ;gBMQuP?fbMuJksTZSSYZRb/v$Z$@ps-LzkO-?%mg?psnTKxT-TbIHeabOg%mXHXdEVNMIXNQ?lixjVe?aFuflqWzVk;uxpHCyS!ADvDMwbsKb.resYdeB&U
check all 440 vms;fOy%Jc!UMwax?FiyyL+Iwt!zFGnDY*;Ffc@iIjTLqkvldYgmApUksdNCh-@XT!?h%Ndj-@z%nkzs+wJXMkGGxIFex;Mi?vird++AxPnst/MqgyeXAx$S
check all 480 WidNCs-CR
check input 0 qbM358-b20q
check rider 0 mn359VMLV!bsZkO1g*MdyqRIz/WqaEkoF@KMYOR.apUwCInSPg.z@MJN*YJY*qYZHrke%Wx+EfKF+F;?xVzJzFEXBJ/ej!HL%RbMEDSC;@cyYj!GNlaI.Ryv
check rider 476 wh1cMAC
check timing 0 bE359b20K-MUQDRD*GkPY
check grabber 0 A
check race 0 Cx
check mover:0 0 wgxof-+wImLutoRTY.y&q!zWlcrDhm-Xc?Nx+weQsZBPyXuFP@JSpZ@dIWEwuji1WE.e@&iGjr1.hqeH1q%YFbe+s?ZPZlXk$1hcYmNLivli@!TA%xtv@cP.
check mover:0 120 cFgmlgF1QdUot*+E/bC/Zzk.ZEfnNBGD%RsFvY-WMfu!by;@*/e%ehB!x-Lp%F200$UDsPJqsfxaCPNwU/x$uX/arL1yOI%nrz+RZKFuM%&Fjh/RPoWOzxMH
check mover:0 437 tzmaBcHsa-rN&%Di.-o;YlF-VZRfQKyYRohpLTy&+FGPFy
check mover:1 0 n+Cbn$X&c/Nc/G?E%y&BW1w.CGjfzDKc@pCYSwnIBvtGKQWaJWLpUHOkNzaEQMhamid!SY*LwyC/CyvSyTO;KHZC;anIY@oWKwr?jdSkPMxZrub1*rV*UHbI
check mover:1 120 uPNpBEj/OQUWhCZN*QVi/1vhZsDwAaAqDxszGF
check mover:2 0 p.Fs!&IjWQHzmNzQD$PF+$.JP*cn!P!eYIVgVcHsfViYlVl%C-Yo&xqwaobqY;FTNygceLrZTox@HRJc!FgwtJHZ$.CK%lCMF1HSRQ?tYdFD%@H;nB&M1v;g
check mover:2 120 /I-BPua1$;FRCvFjFG-ulg.e!HxMB@kn@gcYjHt;1oXuZBITOPm.lXePm%BqxVgpX/KBCqaDULINEdKXsOEYj%baQe!+qX/CMmutF/ldCsxpN;+J+r$AW%/x
check mover:2 240 vaUn*TIx+efpJw.IWGAYF;tFBycoyZCEBcZMSwRj%+Ve/LWHd!OLQayVrOofUhKbOPHJk+xI$HXWJcWZtlNABtbfoitrgAxN!tNyMwNf-fDtmswBYG?S?n+O
check mover:2 360 UvLFt@VUj@uQPWrG&p;kr1GTi;Q?QS;+N/;PaJL&1SsQtxT;dhPQ.qAHmDXPh;?b1kcTX&dnTgvOKd$xnNUqco*EOQO.ambRaiq?l-?;zLqcwrxL.zugMG.t
check mover:2 480 eXu
check mover:3 0 ;*.$Z;GjIJ.sU!Nn%dj*ToPBwkznUYUfnfvbteS@-tg$fokqc+IyiT@mlaGgj?iSnDGkrQsFUhKfAQJQWFGNzU;a-rHrQJGM?AkjgHl-v?ivohGLAPBXKEOb
check mover:3 120 %&XIUguKUDK&G$PDFvsufbgkOY!&$lQWdM/Ru.-&/bgok%XMsE./LRsB/FQysEjKrNup*UNyqMRilMR&S1w$TmoU.BlsCTYZ;1BnURWIH*iJyjzTIQSUPxHu
check mover:3 240 DHBMs/vcjY$xufAYv&FaDl@C%ALgnHbU1F&?/W*yLOC$VM?KivUPypwLjDC./?@wbPHrhYzXxnhLr?YfKyopenHFKQjosBCrakfT-fbK/%+tUjfwZxtoYUQJ
check mover:3 360 hehDMUThXpuVwF@zI-cCQpOpnUJ%yrS$EJR/st$vWhZGhBvBzQZuR%Sqfy%fRoPia%Lizs;&ZE/*SKNT?TZ$bU.wGDdHt-o;AwLtieYWCv!hbZxbiOrIrB$!
check mover:3 480 .gH
check prop:0 0 TxCEl%*DQfdRL%N-ZQYAX@idj-I%LdsqZ1FIyF@.?BOK&h.!&2OQwDl.Ksvm$et?zyBuebS&AmOl?L%teTwU!Wcza;NiCF@mMxq*@w/JNnxgNur;sekYAbja
check prop:0 121 BNMuahNPK&F$QGqc!$WClbqeFqP&%BcbLN?JfyGf.z+CbNtv$yR.vOZdE$xG1n.GWUlMba191jW+vqujnY!jXFbABjGR.%Fxmj$tbedXMjsrpX&ifGd&OhKt
check prop:0 429 QLhA*n@gqaFUFp?IsQD.$%?QgI+$LQv+r*oGlfpBfQ&!Tjkl?1Bl@L
end f4ab0af6fe93d598
