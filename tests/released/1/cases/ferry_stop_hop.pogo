pogo-replay 1
recording rules=1 ticks=800 finish=0 carrots=0 facing=0
identity name=ferry_stop_hop map=5edac074886a8ae0 tuning=f3a607abfcd6fa55 inputs=3011640ff9173c84 ode=bb85c73917633a6b
level ferry_stop_hop.map
mode custom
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
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

60 plant
740

entity mover:0 ferry
event 1 mover_started mover:0
event 1 plant
event 61 bounce default
event 128 bounce default
event 196 bounce default
event 264 bounce default
event 332 bounce default
event 384 mover_arrived mover:0
event 400 bounce default
event 445 mover_started mover:0
event 468 bounce default
event 615 bounce default
event 683 bounce default
event 751 bounce default
pose rider position 0:0,0,0 5:0.1,0,0 60:1.47,0,0 69:1.7,0,0.37 80:1.97,0,0.67 91:2.25,0,0.8 102:2.52,0,0.76 113:2.8,0,0.55
pose rider position 123:3.05,0,0.22 128:3.17,0,0 137:3.4,0,0.37 148:3.67,0,0.67 159:3.95,0,0.8 170:4.22,0,0.76 181:4.5,0,0.55
pose rider position 191:4.75,0,0.22 196:4.88,0,0 205:5.1,0,0.37 216:5.38,0,0.67 227:5.65,0,0.8 238:5.93,0,0.76 249:6.2,0,0.55
pose rider position 259:6.45,0,0.22 264:6.58,0,0 273:6.8,0,0.37 284:7.08,0,0.67 295:7.35,0,0.8 306:7.63,0,0.76 317:7.9,0,0.55
pose rider position 327:8.15,0,0.22 332:8.28,0,0 341:8.5,0,0.37 352:8.78,0,0.67 363:9.05,0,0.8 374:9.33,0,0.76 385:9.6,0,0.55
pose rider position 395:9.85,0,0.22 400:9.98,0,0 409:10.17,0,0.37 420:10.36,0,0.67 431:10.51,0,0.8 442:10.61,0,0.76 453:10.7,0,0.55
pose rider position 463:10.75,0,0.22 468:10.78,0,0 477:10.78,0,0.37 488:10.73,0,0.67 499:10.63,0,0.8 510:10.48,0,0.76 521:10.3,0,0.55
pose rider position 531:10.12,0,0.22 542:9.9,0,-0.31 552:9.69,0,-0.94 562:9.47,0,-1.7 573:9.22,0,-2.7 584:8.96,0,-3.87 595:8.68,0,-5.21
pose rider position 605:8.43,0,-6.57 614:8.21,0,-7.92 615:8.18,0,-8 624:7.99,0,-7.63 635:7.8,0,-7.33 646:7.65,0,-7.2 657:7.55,0,-7.24
pose rider position 668:7.46,0,-7.45 678:7.41,0,-7.78 683:7.38,0,-8 692:7.35,0,-7.63 703:7.31,0,-7.33 714:7.29,0,-7.2 725:7.28,0,-7.24
pose rider position 736:7.28,0,-7.45 746:7.28,0,-7.78 751:7.28,0,-8 760:7.28,0,-7.63 771:7.28,0,-7.33 782:7.28,0,-7.2 793:7.28,0,-7.24
pose rider position 800:7.28,0,-7.36
pose rider standing 0:0 1:1 60:1 61:0
pose mover:0 offset 0:0,0,0 384:9.6,0,0 444:9.6,0,0 800:0.7,0,0
check all 0 WC@UYKTFX.l&HM&@Rvyoi-n%eZATtVAtjR?RfxkEttYxE&lY?DKoHXLdSmuuREhj!I?LIlUD&nUg+/@loZ@DsVspCyAeLRTROclU?rDkCrZ!qk/hAffOqqRZ
check all 40 K/bXIUriqg%eyLUh..JBBG/mYnie/%*cPxu!rdAgQV.pkE.mfegQSA;./.DDgKaOTm$z/pYaWmaNgVMBskC+CAtCXmSQI?!znsGf;Qk?TfuNsF$mdqT$VX.h
check all 80 MWf.ONpsR-mC@J;bYkVOGH&z@PqHL@.e-rGE-Are!h&speKG;JqGD+HknndPpuppQAwXHZkvxj!x!sOf!gAHNCMNjCqT?-jcdmnLKwAcF.m?iY;!%B-@W.PC
check all 120 vcHXmaeXR&&*xboR-$/QWWS%$T-o.DHmS+xXJHEmuJHWXeVW&CqVa+Zdo&qwK;CBnsVJiHLrZrG?KAF.Nuebs$l&X@Q@KT?tHAxS!t?SOZ%cGuQrLaN!wlk/
check all 160 YL@UktIXtE@KafvZa*$DZj*Pe/Gsd.+eicp+C%F@&tPnGsFij%@c?ZJZ;iGIKFqlrOZS;uMcmy-Gtw*NUFxNgZEsRRvzqGHC-XBcibT?gBn*&R+lZOs*NsW.
check all 200 JFoch?+xg.c;hx%ONgiDgeJqdNE%Y;qIoEW&pK/UpuRYlnuyb!.TMEAvhHWVXFX/EbsH/&P$wntsZMHLmUJ;BZ;.elVG%LqO-evDTDLfzw@LYQfnKg+Y*snQ
check all 240 efaVNe%tBz!&RfrLFD/FoWTapIuraRcjGBpy%bDkSh*cyiiXLD@+B?HSliE/J@r;pQ*lQGmiBbW@sLNdSRJQev;d/MQeblRq$Xwx%kKIH-Oi;u/AiPpPnTM%
check all 280 *m+?F%pcYgVwvu-LFa+wcE$JDDoTxmu*R!RXyZrV%ONwKcJLL?JqgXx.vueAOavQKltwaD*fGdk*wFx!/Q@$.nywXCKIDUteNUnNqyVRzDaZyt..vqeqsl%p
check all 320 NgkLVD?jMHIWu-M%@U?cJusIyJ-O+I/hlMVwKtoT*wvFwzatLA!%ECYSuo;DloE+HF*@EqYDiCufVrJ/iHrAedCIoMdV;rpw@Z!K$aiCjt&UyoBz&wtkYk?z
check all 360 %*K&/AC!Zuoa@wBl.ZBsFvspo@M!Ns*VZ-ktbQyfBayYtiUeH*ZorWcS-$QmYuTjGRwCkZlbJ.AtEsjRKk/pGEeJa?JjzhneShss*GzyvIIiD;ohFzVw!tsc
check all 400 /RGCffgWMilHSQJcTMauwvD/qp%bSQkchmpKGxihjlIAECVVlx!jhKiSVFyTTKppFoRN&Yh!AzDi;Wams$fNONbqk?ok/FQzHAJKOOjQ@B+GvfGY!hfFwqVg
check all 440 iPRm@kMPETqy$AEWf+%x&@$jpgigJ+BCg-XItjWy+ZqRbgbOnd@%hvgZs&??IJrY+-zwKN%yQIBRolZI+JizXmpT;&!Sgx%xiWRuIUiZb@PBqcKvMaWf%J@D
check all 480 !ElgUUHwpgdim?cCLtUlwdqEFsJlIF&eCgRs@oBYJzaXLcT!iRyAj&erYOeVAgNINv!QVUK/li$oX;K$zGYV;?XkRaLLdSUQDXFIM$DrxnG+BMNuw@Ecp/ND
check all 520 xYzmMS/$VqRSssiBZ@GmGeILfGCmsd*R?Zt-iwQgpUgXILOoqs-CYMWE&bljIEBua-a-/IIo!I+&L$p;qX%gppmEINhgtvPnqdmZA@fJg?Oq%EYPcaaZXiG-
check all 560 emWC/voDvr!k+uiXAS*/xC@JfY@RdH$ipS@mXBiMCOv?pDibbacl$y.+Tb-*R;@%egEUNiLYkP%uXdXOc@VFHtnvv?i*TXyV!A;-VY;W+PeEXYpJRLhPNStQ
check all 600 ZIA/U;RPgVAwAs%xs;vHuCzQ&Q?Ve!HMzyAoI!DKCzHyE!ginBWxvLpDB*LHrRd/;B.tLKkSVc+pBFbx%c@BjqWbVTmCB.?Y*-%!kYCLVMTY*!NQULIwvk;l
check all 640 cl@fslxB;P?ufXTLWBj&TOcrDUerdGJNYRp+nHsHnqiINibfbS-oLSYMl?ubfcK*HhAJK/LavWqZ!cY;XYwW*p/PoTG!kTsNklbEk%Zu&JXdoWrRjeQbhV!g
check all 680 A*Nw$kStBvP/k/UOKa?UKU-.bCRyuqMuYi*-kvSW*JZJwuvQgdSAiJ&NSt-s*UQPtB;FXCz/yrEt*XFXMLvTK%zbuipwsWuduY!;Hz/HfupU+.zTEBMrSyk@
check all 720 Dq%Zbc$?.Iovgh*qpk*TrbtFblqPhIzRL?ImfK%-DnRcGlTniyqVTHUXlZANJkJ@*h!OQMmFMsR-tlndkh+zaiaYgLdPfqMfwcdt%+e%?.WXC!Gam*+ON+uh
check all 760 CHATe%TMl+hFo/iVIxmCl$&U&NYPeT-RXnpf/QhgxZ??cW%qXFVBVQSYITXo*YX!&r@cDukYmB+T@J/RfGGbL$xdesrXTFHAxX;;&m&oGj?;tCZ?tH&E@bN*
check all 800 peT
check input 0 qbM58q
check rider 0 .ofMhIZ*CfkZ+gJO.Txz.WoG.Bp*P.BC-kjewOFY.quVsDzIp!U+oUH.ZEmev!nlA?mzSqPxqA!*AQT*BHU-M?OeuCN/e-cBCBRD/QjcRmB*-+ukoc%!dMwC
check rider 120 P%UCMIwi*jGcMC@C?Lxm!-k/.$aHGy&ZH?UY$AiE%paS&dpfMx!Tj;&wSY1@hgasUvN@INeHOqb!AIYi!Di!s-p;xn!QigSXevBPGJWqj;L@aziDMtyH*Pe%
check rider 240 INA-boN-ic+c-gUbiDIOWl@kGsbo;eZ/v1NydxKLSIw1pQZDQNVJs-&fUpQEyXhZ/eQOzpZmoBwkf.QvKuEYvcx?SGyXyJa.XBPXlVrv%/uYBtBuHo+apq@w
check rider 360 rM/t?pBhQuSDJrQj.@YTtmT&FZepaj;UdCmtWUC!j;xH%xi;YZCgb;rjYvZh1xP*FkR*hGsHfOLgQgdqmNYbl$?jMzTPyszD$+AKoLFGdLbs*QgADB@Gqh+I
check rider 480 O$meYPeB$giGRC!tQZhUp/B.P*PtkmKR?nkHZbewg;cwHUwoEeH$teQzV1YfD%vSUlW+?tauoF-tgyFk%HDSznjHwv.vlU!HWcfGVx/G-OMkl/HZkN&-mfJ&
check rider 600 OMb%tIWVOI$H.KrvuWZKPeJfQVhuCb.GFCVQniuOWwtMJrHqC!BKb?U@jD/T$SQ1n.aWIDvO1d-cU*d*PC/LXTMcpqxice?yreqaPKPYvtz.kdoriTlo;Gni
check rider 720 xKVZLhIFl%.u+cWdVlFIoWaBEFXRCshzanau.jZeugs$kTASq+SDtSJvhMP1xybS%YTQRbVZLhIFl%.u+
check timing 0 bZlwZnRKsqmCU*!A?MJD$kHBOaCRbFaGXpcTHwXOnyj!CAneG!CENQctg&1DExQFmfX!FBqmSl54NAWDZFtfALmVg55QPOVNx!K+Z+BQ55P1bUxUgcKkzxw55v
check timing 333 z-MFrWQPNIm*55emaOqycQuT.UA55%um@$v.ubEKCw134fiP.tOXfbMU&o55y@CwfNYtkgbfg55GOmJCtpjSDZzI
check grabber 0 A
check race 0 Q614v67P67X
check mover:0 0 FK382GH59C
end 1dfcb51ad7131b23
